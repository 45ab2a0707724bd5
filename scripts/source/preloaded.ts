// LeetCode preloads datastructures-js. We have neither that library nor its types.

/** A top-level declaration of one of these has been reported to fail on LeetCode. */
export const KNOWN_TO_COLLIDE = ["Queue", "PriorityQueue", "MinPriorityQueue", "MaxPriorityQueue"];

export const PRELOADED = [...KNOWN_TO_COLLIDE, "Deque", "Stack", "Heap", "MinHeap", "MaxHeap"];
