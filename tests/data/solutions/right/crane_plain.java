class Solution {
    int[] basket = new int[1001];
    int height, answer;
    static int[][] cells;

    public int solution(int[][] board, int[] moves) {
        cells = board;
        for (int move : moves) take(move - 1);
        return answer;
    }

    private void take(int column) {
        for (int[] row : cells) {
            if (row[column] == 0) continue;
            if (basket[height] == row[column]) {
                height--;
                answer += 2;
            } else {
                basket[++height] = row[column];
            }
            row[column] = 0;
            return;
        }
    }
}
