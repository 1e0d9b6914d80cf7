# The words that Helm's templates know. A templated value with any other cannot be expanded.
# A later Helm may know more, so the check holds only for these versions.
helmVersions: "<3.23.0-0 || >=4.0.0-0 <4.4.0-0"
keywords: [block, break, continue, define, else, end, "false", if, nil, range, template, "true", with]
functions: [
  abbrev, abbrevboth, add, add1, add1f, addf, adler32sum, ago, all, and, any, append, atoi, b32dec, b32enc, b64dec,
  b64enc, base, bcrypt, biggest, buildCustomCert, call, camelcase, cat, ceil, chunk, clean, coalesce, compact, concat,
  contains, date, date_in_zone, date_modify, dateInZone, dateModify, decryptAES, deepCopy, deepEqual, default,
  derivePassword, dict, dig, dir, div, divf, duration, durationDays, durationHours, durationMicroseconds,
  durationMilliseconds, durationMinutes, durationNanoseconds, durationRound, durationRoundTo, durationSeconds,
  durationTruncateTo, durationWeeks, empty, encryptAES, eq, ext, fail, first, float64, floor, fromJson, fromJsonArray,
  fromToml, fromYaml, fromYamlArray, ge, genCA, genCAWithKey, genPrivateKey, genSelfSignedCert,
  genSelfSignedCertWithKey, genSignedCert, genSignedCertWithKey, get, getHostByName, gt, has, hasKey, hasPrefix,
  hasSuffix, hello, html, htmlDate, htmlDateInZone, htpasswd, include, indent, index, initial, initials, int, int64,
  isAbs, join, js, kebabcase, keys, kindIs, kindOf, last, le, len, list, lookup, lower, lt, max, maxf, merge,
  mergeOverwrite, min, minf, mod, mul, mulf, must_date_modify, mustAppend, mustChunk, mustCompact, mustDateModify,
  mustDeepCopy, mustFirst, mustFromJson, mustHas, mustInitial, mustLast, mustMerge, mustMergeOverwrite, mustPrepend,
  mustPush, mustRegexFind, mustRegexFindAll, mustRegexMatch, mustRegexReplaceAll, mustRegexReplaceAllLiteral,
  mustRegexSplit, mustRest, mustReverse, mustSlice, mustToDate, mustToDuration, mustToJson, mustToPrettyJson,
  mustToRawJson, mustToToml, mustToYaml, mustUniq, mustWithout, ne, nindent, nospace, not, now, omit, or, osBase,
  osClean, osDir, osExt, osIsAbs, pick, pluck, plural, prepend, print, printf, println, push, quote, randAlpha,
  randAlphaNum, randAscii, randBytes, randInt, randNumeric, regexFind, regexFindAll, regexMatch, regexQuoteMeta,
  regexReplaceAll, regexReplaceAllLiteral, regexSplit, repeat, replace, required, rest, reverse, round, semver,
  semverCompare, seq, set, sha1sum, sha256sum, sha512sum, shuffle, slice, snakecase, sortAlpha, split, splitList,
  splitn, squote, sub, subf, substr, swapcase, ternary, title, toDate, toDecimal, toJson, toPrettyJson, toRawJson,
  toString, toStrings, toToml, toYaml, toYamlPretty, tpl, trim, trimAll, trimall, trimPrefix, trimSuffix, trunc,
  tuple, typeIs, typeIsLike, typeOf, uniq, unixEpoch, unset, until, untilStep, untitle, upper, urlJoin, urlParse,
  urlquery, uuidv4, values, without, wrap, wrapWith,
]
