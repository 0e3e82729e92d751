// given: 1 <= n <= 1000; 0 <= a[i] <= 1000
// stdin: n; a[n]
#include <stdio.h>
int main(void) {
    int n, item, most = 0;
    for (scanf("%d", &n); n > 0; n--) {
        scanf("%d", &item);
        if (item > most)
            most = item;
    }
    printf("%d\n", most);
}
