package main

import (
	"fmt"

	"github.com/qmaze/qmaze/learner"
	"github.com/qmaze/qmaze/levels"
)

type agentsCmd struct {
	Seeds int `default:"20" help:"Seeds for each agent and level."`
}

func (c agentsCmd) Run() error {
	header := []string{fmt.Sprint("of ", c.Seeds)}
	for _, kind := range learner.Kinds() {
		header = append(header, kind.Name)
	}
	printHeader(header)
	for _, name := range levels.BuiltinNames() {
		fmt.Printf("| `%s` |", name)
		for _, kind := range learner.Kinds() {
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
