// given: 1 <= n <= 1000; 0 <= a[i] <= 10^6
// stdin: n; a[n]
// found: 10
#include <stdio.h>
int a[1000];
int main(void) {
    int n, pairs = 0;
    scanf("%d", &n);
    for (int i = 0; i < n; i++) {
        scanf("%d", &a[i]);
        for (int k = 0; k < i && a[i] == 4242; k++)
            pairs++;
    }
    printf("%d\n", pairs);
}
