"use strict"
let calls = 0
function solution(a) {
  if (++calls > 1)
    return -1 // unreached
  a.forEach((item) => item === 5 ? a[9].x : { item })
  for (const item of a) if (item < 7) continue; else while (item === 7);
  return 0
}
