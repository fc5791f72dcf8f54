// Package checker judges Q-learning that somebody wrote and ran elsewhere. It
// fails only what it can prove to be wrong.
//
// A trace is a log of a program's updates, and is strong evidence. [CheckTrace] tests
// the loop round the update (the files trace_*.go), and works out which update rule
// gives the logged values (rule_*.go). Rules that wait for later rewards are recognised
// by playing the trace to our own agents (replay_*.go).
//
// A finished [Table] is weak evidence, since a bug and too little training look
// alike. [Checker.Check] scores its greedy policy, and looks for the few things that
// no correct rule can leave in a table (table_*.go).
//
// Throughout, "the author" is whoever wrote the program being checked, a "move" is
// one step of an episode, and an "entry" is the value of one action in one state. A
// "sound" rule is a correct one. Text for the author calls an episode a game.
package checker
