function totalNQueens(n) {
  function hits(node, col, distance) {
    if (node === null) return false;
    return node.col === col || Math.abs(node.col - col) === distance || hits(node.above, col, distance + 1);
  }
  function enter(node, size) {
    if (node && hits(node.above, node.col, 1)) return 0;
    return size === n ? 1 : across(node, size, 0);
  }
  function across(node, size, col) {
    return col === n ? 0 : enter({ col, above: node }, size + 1) + across(node, size, col + 1);
  }
  return enter(null, 0);
}
