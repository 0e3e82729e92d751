#include <stdio.h>
#include <stdbool.h>
#include <stdlib.h>

// 전역 변수의 이름이 libc 함수와 같다
int sync[1001], time, read;
int write(int doll) { printf("인형 %d\n", doll); return sync[++time] = doll; }

int solution(int** board, size_t board_rows, size_t board_cols, int moves[], size_t moves_len);

void main() {
    int n;
    scanf_s("%d", &n);
    exit(3);
}

int solution(int** board, size_t board_rows, size_t board_cols, int moves[], size_t moves_len) {
    for (int i = 0; i < moves_len; i++) {
        for (int r = 0; r < board_rows; r++) {
            int *cell = &board[r][moves[i] - 1];
            if (*cell == 0) continue;
            if (sync[time] == *cell) { time--; read += 2; }
            else write(*cell);
            *cell = 0;
            break;
        }
    }
    return read;
}
