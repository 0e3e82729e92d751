// puzzle: bisects the level, with one pass over the puzzles for each guess.
class Solution {
    public int solution(int[] diffs, int[] times, long limit) {
        int low = 1;
        int high = 1;
        for (int diff : diffs) {
            high = Math.max(high, diff);
        }
        while (low < high) {
            int level = (low + high) / 2;
            if (totalTime(diffs, times, level) <= limit) {
                high = level;
            } else {
                low = level + 1;
            }
        }
        return low;
    }

    private long totalTime(int[] diffs, int[] times, int level) {
        long total = times[0];
        for (int i = 1; i < diffs.length; i++) {
            long failures = Math.max(0, diffs[i] - level);
            total += times[i] + failures * (times[i] + times[i - 1]);
        }
        return total;
    }
}
