terraform {
  required_providers {
    helm = {
      source  = "hashicorp/helm"
      version = "~> 3.1"
    }
  }
}

variable "kubeconfig" {
  type        = string
  description = "Path of the cluster's kubeconfig"
}

provider "helm" {
  kubernetes = {
    config_path = var.kubeconfig
  }
}

resource "helm_release" "argocd" {
  name             = "argocd"
  namespace        = "argocd"
  create_namespace = true
  chart            = "${path.module}/../../charts/argo-cd"
  values           = [file("${path.module}/values.yaml")]
}
