// Adds up in 32 bits.
class Solution {
    public int solution(int[] diffs, int[] times, long limit) {
        int low = 1, high = 100000;
        while (low < high) {
            int level = (low + high) / 2, sum = times[0];
            for (int i = 1; i < diffs.length; i++)
                sum += times[i] + Math.max(0, diffs[i] - level) * (times[i] + times[i - 1]);
            if (sum <= limit) high = level;
            else low = level + 1;
        }
        return low;
    }
}
