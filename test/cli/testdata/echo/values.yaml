set: 1
unset: null
map: {a: 1, b: null}
child: {removed: null}
