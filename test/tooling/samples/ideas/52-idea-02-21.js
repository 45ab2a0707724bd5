function totalNQueens(n) {
  const families = [(r, c) => c, (r, c) => r + c, (r, c) => r - c].map((name) => ({ name, seen: new Set() }));
  function solve(r) {
    if (r === n) return 1;
    return _.sum(
      _.times(n, (c) => {
        if (_.some(families, (f) => f.seen.has(f.name(r, c)))) return 0;
        for (const f of families) f.seen.add(f.name(r, c));
        const below = solve(r + 1);
        for (const f of families) f.seen.delete(f.name(r, c));
        return below;
      }),
    );
  }
  return solve(0);
}
