package lua

// The limits of one hook.
const (
	maxSteps = 5_000_000
	// MaxText is the bytes of strings that it may build, or hand to the game.
	MaxText    = 4 << 20
	maxMemory  = 128 << 20 // Bytes of tables, functions and strings that it may make.
	maxString  = 256 << 10 // Bytes of one string.
	maxCalls   = 256       // Functions inside one another.
	spareCalls = 4         // Those that are let pass beyond that, such as the hook itself.
	maxValues  = 1 << 17   // Locals, arguments and results of all the calls under way.
)

// The limits of all the hooks of one turn.
const (
	maxTurnSteps  = 200_000_000
	maxTurnMemory = 2 * maxMemory
)

// What work costs in steps, each of which is about a short statement's time.
const (
	// CallSteps is for a call to the game.
	CallSteps     = 50
	nodesPerStep  = 4   // Of a statement's expressions.
	bytesPerStep  = 4   // Of memory taken.
	scansPerStep  = 4   // Of bytes or slots looked at.
	lengthPerStep = 512 // Of a string that is a key, or is tested for equality.
)

// What things take in bytes, which is the same on every machine.
const tableSize, itemSize, fieldSize, functionSize, cellSize = 128, 24, 128, 64, 64

// A Usage is an amount of work. It is counted and never timed, so a script that
// runs out does so on every machine and in every replay.
type Usage struct{ steps, text, memory int }

func (u Usage) plus(v Usage) Usage {
	return Usage{u.steps + v.steps, u.text + v.text, u.memory + v.memory}
}

// A meter holds what the hooks of a turn have used.
type meter struct {
	used Usage
	// surcharges are steps that count for the turn, though not for the hook.
	surcharges int
	limit      Usage // Where the running hook must stop.
	// stop is the count of steps that passes either its limit or the turn's.
	stop int
}

// NewTurn starts a turn's budget.
func (m *Machine) NewTurn() { m.meter = meter{} }

// Steps returns the work done in this turn.
func (m *Machine) Steps() int { return m.used.steps + m.surcharges }

// Renew starts a hook's budget, and returns what is left of the one that it interrupts.
func (m *Machine) Renew() (left Usage) {
	left = m.limit.plus(Usage{-m.used.steps, -m.used.text, -m.used.memory})
	m.Resume(Usage{maxSteps, MaxText, maxMemory})
	return left
}

// Resume goes on with what was left of a budget.
func (m *Machine) Resume(left Usage) {
	m.limit = m.used.plus(left)
	m.surcharge(0)
}

func (m *Machine) surcharge(steps int) {
	m.surcharges += steps
	m.stop = min(m.limit.steps, maxTurnSteps-m.surcharges)
}

// Charge counts some steps.
func (m *Machine) Charge(steps int) {
	if m.used.steps += steps; m.used.steps > m.stop {
		m.overrun()
	}
}

func (m *Machine) overrun() {
	if m.used.steps > m.limit.steps {
		m.Failf("the script ran too long, perhaps in an endless loop; the limit is %d steps", maxSteps)
	}
	m.Failf("the scripts of this turn ran too long; together their limit is %d steps", maxTurnSteps)
}

func (m *Machine) chargeScan(length int) { m.Charge(length / scansPerStep) }

// chargeKey counts the hashing or matching of a value.
func (m *Machine) chargeKey(v Value) {
	if s, is := v.ref.(string); is {
		m.surcharge(len(s) / lengthPerStep)
	}
}

// ChargeText counts some bytes of strings.
func (m *Machine) ChargeText(size int) {
	if m.used.text += size; m.used.text > m.limit.text {
		m.Failf("the script handled too much text; the limit is %d MB", MaxText>>20)
	}
	m.chargeMemory(size)
}

func (m *Machine) chargeMemory(size int) {
	if m.used.memory += size; m.used.memory > m.limit.memory {
		m.Failf("the script used too much memory; the limit is %d MB", maxMemory>>20)
	}
	if m.surcharge(size / bytesPerStep); m.used.memory > maxTurnMemory {
		m.Failf("the scripts of this turn hold too much memory; together their limit is %d MB", maxTurnMemory>>20)
	}
}
