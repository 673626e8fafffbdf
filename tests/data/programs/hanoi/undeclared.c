#include <stdio.h>

void hanoi(int n, char from, char spare, char to)
{
    if (n == 0)
        return;
    hanoi(n - 1, from, to, spare);
    printf("\nMove disc %d from peg %c to peg %c", disc, from, to);
    hanoi(n - 1, spare, from, to);
}

int main()
{
    int n;
    printf("Enter the number of discs: ");
    scanf("%d", &n);
    hanoi(n, 'A', 'B', 'C');
    return 1;
}
