import assert from "node:assert";

export const LOWEST = 1n;

export default function solution(diffs, times, limit) {
  let [low, high] = [LOWEST, 100000n];
  while (low < high) {
    const level = (low + high) / 2n;
    const sum = diffs.reduce(
      (all, diff, i) => all + times[i] + Math.max(0, diff - Number(level)) * (times[i] + (times[i - 1] ?? 0)), 0);
    if (sum <= limit) high = level;
    else low = level + 1n;
  }
  return low;
}

assert.equal(solution([1], [1], 1), 1000);
