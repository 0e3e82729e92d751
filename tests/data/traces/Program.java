public class Main {
    static int calls = 0;

    public static void main(String[] args) {
        java.util.Scanner in = new java.util.Scanner(System.in);
        if (++calls > 1) {
            return; // unreached
        }
        for (int n = in.nextInt(); n > 0; n--) {
            int item = in.nextInt();
            calls /= item == 5 ? 0 : 1;
            while (item == 7) {
                calls++;
            }
        }
        System.out.println(0);
    }
}
