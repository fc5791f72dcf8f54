package learner

// queued is an action in a state, which waits to be replayed by prioritised sweeping.
// It has JSON keys because a saved bot holds its queue.
type queued struct {
	// Entry is its place in the Q-table: state × actions + action.
	Entry int `json:"entry"`
	// Priority is how far out of date its value is.
	Priority float64 `json:"priority"`
}

// before reports whether a is replayed before b. The lower entry wins a tie, so that
// the order does not depend on how the queue was filled.
func (a queued) before(b queued) bool {
	if a.Priority != b.Priority {
		return a.Priority > b.Priority
	}
	return a.Entry < b.Entry
}

// priorityQueue holds each table entry at most once, and gives out the most urgent first. It
// is a binary heap. The standard container/heap would allocate on every push.
type priorityQueue struct {
	// heap has each item before its two children, which for index i are at 2i + 1 and 2i + 2.
	heap []queued
	// indexOf has, for each table entry, its index in heap, or notQueued.
	indexOf []int32
}

const notQueued = -1

func newPriorityQueue(entries int) priorityQueue {
	indexOf := make([]int32, entries)
	for entry := range indexOf {
		indexOf[entry] = notQueued
	}
	return priorityQueue{indexOf: indexOf}
}

func (q *priorityQueue) empty() bool { return len(q.heap) == 0 }

// push queues an entry. One that is there already keeps the higher of its priorities.
func (q *priorityQueue) push(entry int, priority float64) {
	if q.indexOf[entry] == notQueued {
		q.indexOf[entry] = int32(len(q.heap))
		q.heap = append(q.heap, queued{Entry: entry})
	}
	i := int(q.indexOf[entry])
	q.heap[i].Priority = max(q.heap[i].Priority, priority)
	q.siftUp(i)
}

// pop removes and returns the entry with the highest priority.
func (q *priorityQueue) pop() int {
	entry := q.heap[0].Entry
	last := len(q.heap) - 1
	q.swap(0, last)
	q.heap = q.heap[:last]
	q.indexOf[entry] = notQueued
	q.siftDown(0)
	return entry
}

// siftUp moves an item towards the root until its parent comes before it.
func (q *priorityQueue) siftUp(i int) {
	for i > 0 {
		parent := (i - 1) / 2
		if !q.heap[i].before(q.heap[parent]) {
			return
		}
		q.swap(i, parent)
		i = parent
	}
}

// siftDown moves an item away from the root until it comes before its children.
func (q *priorityQueue) siftDown(i int) {
	for {
		child := 2*i + 1
		if child+1 < len(q.heap) && q.heap[child+1].before(q.heap[child]) {
			child++
		}
		if child >= len(q.heap) || q.heap[i].before(q.heap[child]) {
			return
		}
		q.swap(i, child)
		i = child
	}
}

func (q *priorityQueue) swap(i, j int) {
	q.heap[i], q.heap[j] = q.heap[j], q.heap[i]
	q.indexOf[q.heap[i].Entry] = int32(i)
	q.indexOf[q.heap[j].Entry] = int32(j)
}
