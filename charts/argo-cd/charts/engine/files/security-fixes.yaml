# For each minor version of Argo CD that the chart supports, the first patch release with all known security fixes.
"3.4": 15
"3.5": 9
"3.6": 3
