#include <stdio.h>
#include <stdlib.h>
int calls, n, item;
int main(void) {
    if (++calls > 1)
        return 0; // unreached
    scanf("%d", &n);
    while (n-- > 0) {
        scanf("%d", &item);
        if (item == 5)
            abort();
        while (item == 7)
            calls++;
    }
    puts("0");
}
