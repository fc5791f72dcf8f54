package learner

// queued is a move that waits to be replayed.
type queued struct {
	Entry    int     `json:"entry"`
	Priority float64 `json:"priority"`
}

func (a queued) before(b queued) bool {
	return a.Priority > b.Priority || a.Priority == b.Priority && a.Entry < b.Entry
}

// queue is a heap that holds each entry at most once. container/heap would
// allocate on every push.
type queue struct {
	heap  []queued
	place []int32 // by entry, 1 + its index in heap, or 0
}

func newQueue(entries int) queue { return queue{place: make([]int32, entries)} }

// raise queues an entry. One that is there already keeps the higher priority.
func (q *queue) raise(entry int, priority float64) {
	if q.place[entry] == 0 {
		q.heap = append(q.heap, queued{Entry: entry})
		q.place[entry] = int32(len(q.heap))
	}
	i := int(q.place[entry]) - 1
	q.heap[i].Priority = max(q.heap[i].Priority, priority)
	for ; i > 0 && q.heap[i].before(q.heap[(i-1)/2]); i = (i - 1) / 2 {
		q.swap(i, (i-1)/2)
	}
}

// pop removes and returns the entry with the highest priority.
func (q *queue) pop() int {
	entry, last := q.heap[0].Entry, len(q.heap)-1
	q.swap(0, last)
	q.heap, q.place[entry] = q.heap[:last], 0
	for i, child := 0, 1; child < last; i, child = child, 2*child+1 {
		if child+1 < last && q.heap[child+1].before(q.heap[child]) {
			child++
		}
		if q.heap[i].before(q.heap[child]) {
			break
		}
		q.swap(i, child)
	}
	return entry
}

func (q *queue) swap(i, j int) {
	q.heap[i], q.heap[j] = q.heap[j], q.heap[i]
	q.place[q.heap[i].Entry], q.place[q.heap[j].Entry] = int32(i+1), int32(j+1)
}
