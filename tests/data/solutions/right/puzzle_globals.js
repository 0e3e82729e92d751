var low = 1, high = 100000;

function solution(diffs, times, limit) {
  while (low < high) {
    level = (low + high) >> 1;
    sum = times[0];
    for (i = 1; i < diffs.length; i++) sum += times[i] + Math.max(0, diffs[i] - level) * (times[i] + times[i - 1]);
    if (sum <= limit) high = level;
    else low = level + 1;
  }
  return low;
}
