module example.com/gitops

go 1.26.8

require example.com/argo-cd-chart v0.0.0

replace example.com/argo-cd-chart => ../..

tool example.com/argo-cd-chart/cmd/chart-plan
