package game_test

import "testing"

func TestTheLessonShowsWhatIsParticularToARule(t *testing.T) {
	for agent, wants := range map[string][]string{
		"Monte Carlo":  {"Nothing learned yet", "rewards flow back"},
		"n-step SARSA": {"Nothing learned yet", "its 4 discounted rewards"},
		"Dyna-Q+":      {"κ √τ"},
	} {
		d := start(t, seeded("lake", "watch"))
		d.Press("Agent")
		d.Wait(0.05)
		d.Press(agent)
		for _, want := range wants {
			for moves := 0; !d.Sees(want); moves++ {
				if moves == 100 {
					t.Fatalf("%s never says %q:\n%s", agent, want, d.Text())
				}
				d.Keys("N")
			}
		}
	}
}
