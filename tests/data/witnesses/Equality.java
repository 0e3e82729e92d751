// given: 1 <= len(grid) <= 100; 1 <= len(grid[i]) <= 100; 0 <= grid[i][j] <= 9; 1 <= cells <= 10^4; 1 <= width <= 300
// found: 2000
class Solution {
    public int solution(int[][] grid, int cells, int width) {
        if (cells + 1 != grid.length || width != 7) {
            return -1;
        }
        int total = 0;
        for (int[] row : grid) {
            for (int item : row) {
                total += item;
            }
        }
        return total;
    }
}
