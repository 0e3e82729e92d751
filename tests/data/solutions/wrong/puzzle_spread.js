// Passes 300,000 arguments to one call.
function solution(diffs, times, limit) {
  let low = 1;
  let high = Math.max(...diffs);
  while (low < high) {
    const level = (low + high) >> 1;
    let sum = times[0];
    for (let i = 1; i < diffs.length; i++) {
      sum += times[i] + Math.max(0, diffs[i] - level) * (times[i] + times[i - 1]);
    }
    if (sum <= limit) high = level;
    else low = level + 1;
  }
  return low;
}
