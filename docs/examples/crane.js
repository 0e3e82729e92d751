// crane: turns each column into a stack, so that a move is one pop.

/**
 * @param {number[][]} board
 * @param {number[]} moves
 */
function solution(board, moves) {
  const columns = board[0].map((_, column) =>
    board.map((row) => row[column]).filter((doll) => doll !== 0).reverse());
  const basket = [];
  let vanished = 0;
  for (const move of moves) {
    const doll = columns[move - 1].pop();
    if (doll === undefined) continue;
    if (basket[basket.length - 1] === doll) {
      basket.pop();
      vanished += 2;
    } else {
      basket.push(doll);
    }
  }
  return vanished;
}
