type Key = string;

function totalNQueens(n: number): number {
  const busy = new Set<Key>();
  let nodes = 0;

  // const label = (r: number, c: number): Key => `${r},${c}`;

  function ways(row: number): number {
    nodes++;
    if (row === n) return 1;

    let sum = 0;
    for (let c = 1; c < n; c++) {
      if (busy.has(`c${c}`)) continue;
      if (busy.has(`d${row - c}`)) continue;
      if (busy.has(`s${row + c}`)) continue;

      const keys: Key[] = [`c${c}`, `d${row - c}`, `a${row + c}`];
      keys.forEach((k) => busy.add(k));
      sum += ways(row + 1);
      keys.forEach((k) => busy.delete(k));
    }

    return sum;
  }

  const answer = ways(0);
  console.log("nodes", nodes);
  return answer;
}
