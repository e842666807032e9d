package script

import "context"

// The limits of one hook.
const (
	maxSteps  = 5_000_000
	maxText   = 4 << 20   // Bytes of strings that it may build, or hand to the game.
	maxMemory = 128 << 20 // Bytes of tables, functions and strings that it may make.
	maxString = 256 << 10 // Bytes of one string.
)

// The limits of all the hooks of one turn.
const (
	maxTurnSteps  = 200_000_000
	maxTurnMemory = 2 * maxMemory
)

// What work costs. A step is about a short statement's time.
const (
	callSteps           = 50 // For a call to the game.
	instructionsPerStep = 4
	bytesPerStep        = 4 // Of memory taken.
	scansPerStep        = 4 // Of bytes or slots looked at.
	// Any instruction might hash or compare the longest string that there is, so each costs the turn a step more for
	// so many bytes of that string.
	lengthPerStep = 2048
)

// What things take in bytes. The figures are those of a 64-bit machine, rounded up, and count on every machine.
const (
	tableSize      = 256
	itemSize       = 32
	firstFieldSize = 768 // The maps that a table needs for any field at all.
	fieldSize      = 192
	functionSize   = 96
	upvalueSize    = 160
	objectSize     = 160
	stringSize     = 32 // Besides its bytes.
)

// A usage is an amount of work. It is counted and never timed, so a script that runs out does so on every machine and
// in every replay.
type usage struct{ steps, text, memory int }

// A meter counts what the hooks of one turn use, and fails the script that passes a limit.
type meter struct {
	failf func(format string, args ...any)
	used  usage
	// limit is where the running hook must stop.
	limit usage
	// surcharges are steps that count for the turn, though not for the hook.
	surcharges int
	// instructions counts those since the last whole step, and longest is the length of the turn's longest string.
	instructions, longest int
}

// startHook gives a hook a fresh budget, and returns what is left of the budget that it interrupts.
func (m *meter) startHook() (left usage) {
	left = usage{m.limit.steps - m.used.steps, m.limit.text - m.used.text, m.limit.memory - m.used.memory}
	m.resume(usage{maxSteps, maxText, maxMemory})
	return left
}

// resume goes on with what was left of a budget.
func (m *meter) resume(left usage) {
	m.limit = usage{m.used.steps + left.steps, m.used.text + left.text, m.used.memory + left.memory}
}

// countInstruction counts one instruction of gopher-lua's machine.
func (m *meter) countInstruction() {
	m.instructions++
	if m.instructions == instructionsPerStep {
		m.instructions = 0
		m.surcharges += instructionsPerStep * (m.longest / lengthPerStep)
		m.charge(1)
	}
}

// charge counts some steps.
func (m *meter) charge(steps int) {
	m.used.steps += steps
	if m.used.steps > m.limit.steps {
		m.failf("the script ran too long, perhaps in an endless loop; the limit is %d steps", maxSteps)
	}
	if m.used.steps+m.surcharges > maxTurnSteps {
		m.failf("the scripts of this turn ran too long; together their limit is %d steps", maxTurnSteps)
	}
}

// chargeScan counts a look at so many bytes or slots.
func (m *meter) chargeScan(length int) { m.charge(length / scansPerStep) }

// chargeText counts some bytes of strings that are built, or handed to the game.
func (m *meter) chargeText(size int) {
	m.used.text += size
	if m.used.text > m.limit.text {
		m.failf("the script handled too much text; the limit is %d MB", maxText>>20)
	}
	m.chargeMemory(size)
}

// chargeMemory counts some bytes that a script takes.
func (m *meter) chargeMemory(size int) {
	m.used.memory += size
	m.surcharges += size / bytesPerStep
	if m.used.memory > m.limit.memory {
		m.failf("the script used too much memory; the limit is %d MB", maxMemory>>20)
	}
	if m.used.memory > maxTurnMemory {
		m.failf("the scripts of this turn hold too much memory; together their limit is %d MB", maxTurnMemory>>20)
	}
}

// A counting is the context of a Lua state. gopher-lua asks its context for Done once before each instruction, which
// it does not promise, so a test holds it to that. The context is also how a Go function finds its VM.
type counting struct {
	context.Context
	vm *VM
}

// Done implements context.Context. It is never done, since a script that runs out is stopped by a panic.
func (c counting) Done() <-chan struct{} {
	c.vm.countInstruction()
	return nil
}
