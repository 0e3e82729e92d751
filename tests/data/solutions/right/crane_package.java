package 프로그래머스.level1;

import java.util.*;

public class 크레인_인형뽑기 {
    static Stack<Doll> basket = new Stack<>();
    static int answer;

    public static void main(String[] args) {
        Scanner scanner = new Scanner(System.in);
        System.out.println(solution(new int[][]{{scanner.nextInt()}}, new int[]{1}));
    }

    private static int solution(final int board[][], int[] moves) {
        for (int move : moves) {
            for (int[] row : board) {
                if (row[move - 1] == 0) continue;
                System.out.println("집은 인형: " + row[move - 1]);
                if (!basket.isEmpty() && basket.peek().kind == row[move - 1]) {
                    basket.pop();
                    answer += 2;
                } else {
                    basket.push(new Doll(row[move - 1]));
                }
                row[move - 1] = 0;
                break;
            }
        }
        return answer;
    }
}

class Doll {
    final int kind;

    Doll(int kind) {
        this.kind = kind;
    }
}
