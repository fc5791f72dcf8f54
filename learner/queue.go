package learner

// waiting is a state whose change has yet to be passed on.
type waiting struct {
	State    int     `json:"state"`
	Priority float64 `json:"priority"`
}

// queue is a max-heap that holds each state at most once. container/heap
// would allocate on every push.
type queue struct {
	heap  []waiting
	place []int // by state, 1 + its index in heap, or 0
}

func newQueue(states int) queue { return queue{place: make([]int, states)} }

// raise adds to a state's priority, queueing it if need be.
func (q *queue) raise(state int, by float64) {
	if q.place[state] == 0 {
		q.heap = append(q.heap, waiting{State: state})
		q.place[state] = len(q.heap)
	}
	i := q.place[state] - 1
	q.heap[i].Priority += by
	for ; i > 0 && q.heap[i].Priority > q.heap[(i-1)/2].Priority; i = (i - 1) / 2 {
		q.swap(i, (i-1)/2)
	}
}

// pop removes and returns the state with the highest priority.
func (q *queue) pop() int {
	state, last := q.heap[0].State, len(q.heap)-1
	q.swap(0, last)
	q.heap, q.place[state] = q.heap[:last], 0
	for i, child := 0, 1; child < last; i, child = child, 2*child+1 {
		if child+1 < last && q.heap[child+1].Priority > q.heap[child].Priority {
			child++
		}
		if q.heap[i].Priority >= q.heap[child].Priority {
			break
		}
		q.swap(i, child)
	}
	return state
}

func (q *queue) swap(i, j int) {
	q.heap[i], q.heap[j] = q.heap[j], q.heap[i]
	q.place[q.heap[i].State], q.place[q.heap[j].State] = i+1, j+1
}
