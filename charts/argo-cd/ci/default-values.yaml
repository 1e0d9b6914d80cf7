# The defaults: one controller, as a StatefulSet.
{}
