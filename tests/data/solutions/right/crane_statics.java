class Solution {
    static final int[] basket = new int[1001], taken = new int[31];
    static int height, answer;

    public int solution(int[][] board, int[] moves) {
        for (int move : moves) {
            int row = taken[move];
            while (row < board.length && board[row][move - 1] == 0) row++;
            taken[move] = row + 1;
            if (row >= board.length) continue;
            if (basket[height] == board[row][move - 1]) {
                height--;
                answer += 2;
            } else {
                basket[++height] = board[row][move - 1];
            }
        }
        return answer;
    }
}
