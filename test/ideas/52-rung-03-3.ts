// 52. N-Queens II: flag arrays
// The lines' names are small integers, so they can index an array and need no hashing.
// Time O(n * n!), space O(n).
function totalNQueens(n: number): number {
  const busy = new Uint8Array(5 * n)

  function flip(slots: number[]): void {
    for (const i of slots) busy[i] ^= 1
  }

  function search(row: number): number {
    if (row === n) return 1

    let count = 0
    for (let column = 0; column < n; column++) {
      const slots = [column, n + row + column, 3 * n + (n - 1 - row) + column]
      if (slots.some((i) => busy[i] === 1)) continue

      flip(slots)
      count += search(row + 1)
      flip(slots)
    }
    return count
  }

  return search(0)
}
