//go:build browsers && linux

package main

import (
	"bufio"
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"

	"github.com/qmaze/qmaze/internal/testkit"
)

type object = map[string]any

// launch starts a program, and stops it and its children after the test.
func launch(t *testing.T, env []string, program string, args ...string) io.Reader {
	cmd := exec.Command(program, args...)
	cmd.Env, cmd.SysProcAttr = append(os.Environ(), env...), &syscall.SysProcAttr{Setpgid: true}
	out := testkit.Must(cmd.StdoutPipe())
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _, _ = syscall.Kill(-cmd.Process.Pid, syscall.SIGTERM), cmd.Wait() })
	return out
}

// desk returns the environment of a display and a home of the test's own.
// Neither browser has WebGL without a display.
func desk(t *testing.T) (env []string, home string) {
	// Not t.TempDir, which fails if a browser's last process is still writing.
	home = testkit.Must(os.MkdirTemp("", "qmaze-browser"))
	t.Cleanup(func() { os.RemoveAll(home) })
	out := launch(t, nil, testkit.Need(t, "Xvfb"), "-displayfd", "1", "-screen", "0", "640x520x24", "-nolisten", "tcp")
	display := strings.TrimSpace(testkit.Must(bufio.NewReader(out).ReadString('\n')))
	return []string{
		"DISPLAY=:" + display, "WAYLAND_DISPLAY=", "GDK_BACKEND=x11",
		"HOME=" + home, "XDG_CONFIG_HOME=" + home, "XDG_DATA_HOME=" + home, "XDG_CACHE_HOME=" + home,
	}, home
}

// retry waits for a browser that is starting.
func retry(t *testing.T, attempt func() error) {
	t.Helper()
	deadline := time.Now().Add(90 * time.Second)
	for err := attempt(); err != nil; err = attempt() {
		if time.Now().After(deadline) {
			t.Fatal(err)
		}
		time.Sleep(200 * time.Millisecond)
	}
}

// keyActions is the same in both of WebDriver's protocols.
func keyActions(keys string) []object {
	var actions []object
	for _, key := range keys {
		actions = append(actions, object{"type": "keyDown", "value": string(key)}, object{"type": "keyUp", "value": string(key)})
	}
	return []object{{"type": "key", "id": "keyboard", "actions": actions}}
}

// firefox speaks WebDriver BiDi, which needs no driver program.
type firefox struct {
	socket *websocket.Conn
	tab    string
	lastID int
}

func newFirefox(t *testing.T) visitor {
	program := testkit.Need(t, "firefox-esr", "firefox")
	env, profile := desk(t)
	// Firefox would otherwise turn down software GL, and leave a file picker open. Nor would
	// our input reach another site's frame, if that had a process of its own.
	const settings = `user_pref("webgl.force-enabled", true); user_pref("fission.webContentIsolationStrategy", 0);
		user_pref("remote.bidi.dismiss_file_pickers.enabled", true);`
	if err := os.WriteFile(filepath.Join(profile, "user.js"), []byte(settings), 0o600); err != nil {
		t.Fatal(err)
	}
	launch(t, env, program, "--no-remote", "--profile", profile, "--remote-debugging-port", "0", "--width", "640", "--height", "520", "about:blank")
	f := &firefox{}
	retry(t, func() error {
		var server struct {
			Port int `json:"ws_port"`
		}
		text, err := os.ReadFile(filepath.Join(profile, "WebDriverBiDiServer.json"))
		if err == nil {
			err = json.Unmarshal(text, &server)
		}
		if err == nil {
			f.socket, _, err = websocket.Dial(t.Context(), fmt.Sprintf("ws://127.0.0.1:%d/session", server.Port), nil)
		}
		return err
	})
	v := visitor{t, f}
	t.Cleanup(func() { _ = f.socket.CloseNow() })
	v.check(f.call("session.new", object{"capabilities": object{}}, new(any)))
	// A new tab has the focus, as a reader's would. In the first one, the address bar has it.
	var created struct{ Context string }
	v.check(f.call("browsingContext.create", object{"type": "tab"}, &created))
	f.tab = created.Context
	return v
}

func (f *firefox) call(method string, params object, result any) error {
	ctx, cancel := context.WithTimeout(context.Background(), 2*time.Minute)
	defer cancel()
	f.lastID++
	if err := wsjson.Write(ctx, f.socket, object{"id": f.lastID, "method": method, "params": params}); err != nil {
		return err
	}
	// With no subscriptions, the next message is the reply.
	var reply struct {
		Error, Message string
		Result         json.RawMessage
	}
	if err := wsjson.Read(ctx, f.socket, &reply); err != nil {
		return err
	}
	if reply.Error != "" {
		return fmt.Errorf("%s: %s: %s", method, reply.Error, reply.Message)
	}
	return json.Unmarshal(reply.Result, result)
}

func (f *firefox) navigate(url string) error {
	return f.call("browsingContext.navigate", object{"context": f.tab, "url": url, "wait": "complete"}, new(any))
}

func (f *firefox) reload() error {
	return f.call("browsingContext.reload", object{"context": f.tab, "wait": "complete"}, new(any))
}

func (f *firefox) evaluate(promise string) (string, error) {
	var reply struct {
		Result           struct{ Value string }
		ExceptionDetails *struct{ Text string }
	}
	err := f.call("script.evaluate", object{"expression": promise, "awaitPromise": true, "target": object{"context": f.tab}}, &reply)
	if reply.ExceptionDetails != nil {
		return "", fmt.Errorf("it threw %s", reply.ExceptionDetails.Text)
	}
	return reply.Result.Value, err
}

func (f *firefox) typeKeys(keys string) error {
	return f.call("input.performActions", object{"context": f.tab, "actions": keyActions(keys)}, new(any))
}

// webKit speaks classic WebDriver, to the engine of Safari.
type webKit struct{ url string }

func newWebKit(t *testing.T) visitor {
	program := testkit.Need(t, "WebKitWebDriver")
	env, _ := desk(t)
	// The driver cannot pick a free port and say which.
	listener := testkit.Must(listen(":0"))
	w := &webKit{"http://" + listener.Addr().String()}
	listener.Close()
	launch(t, env, program, "--host=127.0.0.1", "--port="+w.url[strings.LastIndexByte(w.url, ':')+1:])

	var session struct{ SessionID string }
	retry(t, func() error {
		return w.call("/session", object{"capabilities": object{"alwaysMatch": object{"timeouts": object{"script": 90_000}}}}, &session)
	})
	w.url += "/session/" + session.SessionID
	v := visitor{t, w}
	v.check(w.call("/window/rect", object{"width": 640, "height": 520}, new(any)))
	return v
}

func (w *webKit) call(path string, params object, result any) error {
	client := http.Client{Timeout: 2 * time.Minute}
	response, err := client.Post(w.url+path, "application/json", bytes.NewReader(testkit.Must(json.Marshal(params))))
	if err != nil {
		return err
	}
	defer func() { _ = response.Body.Close() }()
	var reply struct{ Value json.RawMessage }
	if err := json.NewDecoder(response.Body).Decode(&reply); err != nil {
		return err
	}
	if response.StatusCode != http.StatusOK {
		return fmt.Errorf("%s: %s", path, reply.Value)
	}
	return json.Unmarshal(reply.Value, result)
}

func (w *webKit) navigate(url string) error { return w.call("/url", object{"url": url}, new(any)) }

func (w *webKit) reload() error { return w.call("/refresh", object{}, new(any)) }

func (w *webKit) evaluate(promise string) (text string, err error) {
	err = w.call("/execute/sync", object{"script": "return " + promise, "args": []any{}}, &text)
	return text, err
}

func (w *webKit) typeKeys(keys string) error {
	return w.call("/actions", object{"actions": keyActions(keys)}, new(any))
}
