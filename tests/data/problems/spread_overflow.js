// Wrong on purpose: spreading 300,000 arguments into Math.max overflows the call stack.
function solution(diffs, times, limit) {
    let low = 1;
    let high = Math.max(...diffs);
    while (low < high) {
        const level = Math.floor((low + high) / 2);
        let total = times[0];
        for (let i = 1; i < diffs.length; i++) {
            total += times[i] + Math.max(0, diffs[i] - level) * (times[i] + times[i - 1]);
        }
        if (total <= limit) high = level;
        else low = level + 1;
    }
    return low;
}
