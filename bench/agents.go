package main

import (
	"fmt"
	"slices"

	"github.com/qmaze/qmaze/learner"
	"github.com/qmaze/qmaze/levels"
)

type agentsCmd struct {
	Seeds int `default:"20" help:"Seeds for each agent and level."`
}

func (c agentsCmd) Run() error {
	header := []string{fmt.Sprint("of ", c.Seeds)}
	for _, kind := range players() {
		header = append(header, kind.Name)
	}
	printHeader(header)
	for _, name := range levels.BuiltinNames() {
		if level, _ := levels.Builtin(name); !level.HasMap() {
			continue
		}
		fmt.Printf("| `%s` |", name)
		for _, kind := range players() {
			near, _, err := tryMany(c.Seeds, kind.Name, func(uint64) (levels.Level, error) { return levels.Open(name) })
			if err != nil {
				return err
			}
			fmt.Printf(" %d |", near)
		}
		fmt.Println()
	}
	return nil
}

// players are the agents that try to play well.
func players() []learner.Kind {
	return slices.DeleteFunc(learner.Kinds(), func(k learner.Kind) bool { return k.Predicts })
}
