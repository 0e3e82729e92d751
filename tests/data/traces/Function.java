class Solution {
    static int calls = 0;

    public int solution(int[] a) {
        if (++calls > 1) {
            return -1; // unreached
        }
        int total = 0;
        for (int item : a) {
            total += item == 5 ? a[9] : 0;
            while (item == 7) {
                total++;
            }
        }
        return total;
    }
}
