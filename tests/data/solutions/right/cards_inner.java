import java.util.*;
import java.util.stream.*;

public class Main {
    class Solution {
        Set<Integer> drawn = new HashSet<>();
        int round = 1;

        boolean solution(Set<Integer> a, Set<Integer> b, int sum) {
            Optional<Integer> card = a.stream().filter(x -> b.contains(sum - x)).findFirst();
            card.ifPresent(x -> { a.remove(x); b.remove(sum - x); });
            return card.isPresent();
        }

        public long solution(int coin, int[] cards) throws java.io.IOException {
            int n = cards.length;
            Set<Integer> hand = Arrays.stream(cards, 0, n / 3).boxed().collect(Collectors.toSet());
            for (int i = n / 3; i < n; i += 2, round++) {
                drawn.add(cards[i]);
                drawn.add(cards[i + 1]);
                if (solution(hand, hand, n + 1)) continue;
                if (coin >= 1 && solution(hand, drawn, n + 1)) coin -= 1;
                else if (coin >= 2 && solution(drawn, drawn, n + 1)) coin -= 2;
                else break;
            }
            return round;
        }
    }
}
