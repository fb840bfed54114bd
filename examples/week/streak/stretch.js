// The window never shrinks, so its last length is the longest.
/**
 * @param {number[]} costs
 * @param {number} budget
 */
function solution(costs, budget) {
  let first = 0;
  for (const cost of costs) {
    budget -= cost;
    if (budget < 0) {
      budget += costs[first++];
    }
  }
  return costs.length - first;
}

module.exports = { solution };
