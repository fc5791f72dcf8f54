// Command web builds the game for the browser, and serves it or writes it out.
package main

import (
	"cmp"
	"fmt"
	"net"
	"net/http"
	"os"
	"time"

	"github.com/alecthomas/kong"

	"github.com/qmaze/qmaze/web/site"
)

type flags struct {
	Addr    string `default:"127.0.0.1:8080" placeholder:"HOST:PORT" help:"Where to listen. With no HOST, it is loopback."`
	Program string `type:"existingdir" placeholder:"DIR" help:"Build the program of your own that is in this folder, in any module."`
	Out     string `placeholder:"DIR" help:"Write the static site here, and do not serve it."`
}

func main() {
	var f flags
	kong.Parse(&f, kong.Name("web"), kong.Description("Build Q-Maze for the browser.")).FatalIfErrorf(f.run())
}

func (f *flags) run() error {
	fmt.Fprintln(os.Stderr, "Building the game…")
	built, err := f.build()
	if err != nil {
		return err
	}
	if f.Out != "" {
		return built.Write(f.Out)
	}
	listener, err := listen(f.Addr)
	if err != nil {
		return fmt.Errorf("%w; choose another address with --addr", err)
	}
	fmt.Printf("http://%s/\n", listener.Addr())
	return (&http.Server{Handler: built, ReadHeaderTimeout: 10 * time.Second}).Serve(listener)
}

func (f *flags) build() (site.Site, error) {
	if f.Program != "" {
		return site.BuildProgram(f.Program)
	}
	return site.Build()
}

func listen(addr string) (net.Listener, error) {
	host, port, err := net.SplitHostPort(addr)
	if err != nil {
		return nil, err
	}
	return net.Listen("tcp", net.JoinHostPort(cmp.Or(host, "127.0.0.1"), port))
}
