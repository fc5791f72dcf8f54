package main

import (
	"fmt"
	"go/ast"
	"go/constant"
	"go/importer"
	"go/parser"
	"go/token"
	"go/types"
	"io"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/qmaze/qmaze/internal/gobuild"
	"github.com/qmaze/qmaze/internal/say"
)

// This file finds the messages in the module's source, and holds it to the rules that keep them
// translatable: the English is a constant, its gaps fit its arguments, and no result is glued to other text.

const sayPath = gobuild.Module + "/internal/say"

// reviewModule reads every package of the module. It must run inside a clone.
func reviewModule() (*review, error) {
	packages, err := listPackages()
	if err != nil {
		return nil, err
	}
	r := newReview(packages)
	for _, listed := range packages {
		if !strings.HasPrefix(listed.path, gobuild.Module) {
			continue
		}
		files, err := r.parseFolder(listed.folder)
		if err != nil {
			return nil, err
		}
		r.checkPackage(listed.path, files)
	}
	return r, nil
}

// listedPackage is a package of the module, or one that they depend on.
type listedPackage struct {
	path   string
	folder string
	// compiled is the file from which its types can be imported.
	compiled string
}

func listPackages() ([]listedPackage, error) {
	const format = "{{.ImportPath}}\t{{.Dir}}\t{{.Export}}"
	listing, err := exec.Command("go", "list", "-e", "-export", "-deps", "-f", format, gobuild.Module+"/...").Output()
	if err != nil {
		return nil, fmt.Errorf("go list: %w; run this inside a clone of Q-Maze", err)
	}
	var packages []listedPackage
	for line := range strings.Lines(string(listing)) {
		fields := strings.Split(strings.TrimRight(line, "\r\n"), "\t")
		packages = append(packages, listedPackage{path: fields[0], folder: fields[1], compiled: fields[2]})
	}
	return packages, nil
}

// review collects the messages and the faults of some packages.
type review struct {
	files    *token.FileSet
	importer types.Importer
	messages messages
	faults   []string

	// folder is that of the package in hand, within the module.
	folder string
	// info describes that package.
	info *types.Info
	// holdsWords is its variables that have been given the result of a call to say.
	holdsWords map[types.Object]bool
}

func newReview(packages []listedPackage) *review {
	compiled := map[string]string{}
	for _, listed := range packages {
		compiled[listed.path] = listed.compiled
	}
	open := func(path string) (io.ReadCloser, error) { return os.Open(compiled[path]) }
	files := token.NewFileSet()
	return &review{files: files, importer: importer.ForCompiler(files, "gc", open), messages: messages{}}
}

// parseFolder parses all but the tests, for whatever platform they are.
func (r *review) parseFolder(folder string) ([]*ast.File, error) {
	entries, err := os.ReadDir(folder)
	if err != nil {
		return nil, err
	}
	var files []*ast.File
	for _, entry := range entries {
		name := entry.Name()
		if !strings.HasSuffix(name, ".go") || strings.HasSuffix(name, "_test.go") {
			continue
		}
		file, err := parser.ParseFile(r.files, filepath.Join(folder, name), nil, 0)
		if err != nil {
			return nil, err
		}
		files = append(files, file)
	}
	return files, nil
}

func (r *review) checkPackage(importPath string, files []*ast.File) {
	r.folder = strings.TrimPrefix(importPath, gobuild.Module+"/")
	r.holdsWords = map[types.Object]bool{}
	r.info = &types.Info{
		Types: map[ast.Expr]types.TypeAndValue{},
		Defs:  map[*ast.Ident]types.Object{},
		Uses:  map[*ast.Ident]types.Object{},
	}
	// The files of two platforms declare the same names, so errors are expected, and passed over.
	config := types.Config{Importer: r.importer, Error: func(error) {}}
	_, _ = config.Check(importPath, r.files, files, r.info)
	for _, file := range files {
		for node := range ast.Preorder(file) {
			r.checkNode(node)
		}
	}
}

func (r *review) checkNode(node ast.Node) {
	switch node := node.(type) {
	case *ast.CallExpr:
		r.checkCall(node)
	case *ast.BinaryExpr:
		if node.Op == token.ADD {
			r.checkGlue(node.X, node.Y)
		}
	case *ast.AssignStmt:
		if node.Tok == token.ADD_ASSIGN {
			r.checkGlue(node.Lhs[0], node.Rhs[0])
		}
		for i, value := range node.Rhs {
			r.noteAssignment(node.Lhs[i], value)
		}
	case *ast.ValueSpec:
		for i, value := range node.Values {
			r.noteAssignment(node.Names[i], value)
		}
	}
}

// placeOf returns the package and the file that a call is in.
func (r *review) placeOf(call *ast.CallExpr) string {
	return path.Join(r.folder, filepath.Base(r.files.Position(call.Pos()).Filename))
}

func (r *review) fault(at ast.Node, text string) {
	r.faults = append(r.faults, fmt.Sprintf("%s: %s", r.files.Position(at.Pos()), text))
}

// sayFunction returns the name of the exported function of say that is called, or "".
func (r *review) sayFunction(call *ast.CallExpr) string {
	name, _ := call.Fun.(*ast.Ident)
	if selector, ok := call.Fun.(*ast.SelectorExpr); ok {
		name = selector.Sel
	}
	function, ok := r.info.Uses[name].(*types.Func)
	if !ok || !function.Exported() || !strings.HasPrefix(function.FullName(), sayPath+".") {
		return ""
	}
	return function.Name()
}

func (r *review) isWords(expression ast.Expr) bool {
	switch expression := ast.Unparen(expression).(type) {
	case *ast.CallExpr:
		return r.sayFunction(expression) != ""
	case *ast.Ident:
		return r.holdsWords[r.info.ObjectOf(expression)]
	default:
		return false
	}
}

func (r *review) noteAssignment(target, value ast.Expr) {
	name, isVariable := target.(*ast.Ident)
	if isVariable && r.isWords(value) && r.info.ObjectOf(name) != nil {
		r.holdsWords[r.info.ObjectOf(name)] = true
	}
}

func (r *review) checkGlue(left, right ast.Expr) {
	if r.isWords(left) || r.isWords(right) {
		r.fault(left, "words are glued to other text; use one sentence with gaps, or say.Join")
	}
}

func (r *review) checkCall(call *ast.CallExpr) {
	switch r.sayFunction(call) {
	case "Text":
		english := r.checkForm(call.Args[0], call.Args[1:], 0)
		r.messages.add(r.placeOf(call), english)
	case "Key", "Known":
		if value := r.info.Types[call.Args[0]].Value; value != nil {
			r.messages.add(r.placeOf(call), constant.StringVal(value))
		}
	case "Plural":
		const countMayBeLeftOut = 1
		arguments := slices.Concat(call.Args[:1], call.Args[3:])
		one := r.checkForm(call.Args[1], arguments, countMayBeLeftOut)
		other := r.checkForm(call.Args[2], arguments, countMayBeLeftOut)
		r.messages.addPlural(r.placeOf(call), one, other)
	}
}

// checkForm checks one English text against the arguments for its gaps, of which the first
// few may be optional. It returns the text.
func (r *review) checkForm(form ast.Expr, arguments []ast.Expr, optional int) string {
	value := r.info.Types[form].Value
	if value == nil {
		r.fault(form, "the English is not a constant; text from the game's data goes through say.Known")
		return ""
	}
	english := constant.StringVal(value)
	if say.HasLoosePercent(english) || !r.gapsFit(say.GapsOf(english), arguments, optional) {
		r.fault(form, fmt.Sprintf("the gaps of %q do not fit its arguments", english))
	}
	return english
}

func (r *review) gapsFit(gaps say.Gaps, arguments []ast.Expr, optional int) bool {
	used := 0
	for i, argument := range arguments {
		verb, hasGap := gaps[i+1]
		switch {
		case hasGap && verbFits(verb, r.info.TypeOf(argument)):
			used++
		case hasGap || i >= optional:
			return false
		}
	}
	return used == len(gaps)
}

// verbFits is false for a string or a number under the wrong verb. It lets other types pass.
func verbFits(verb byte, argument types.Type) bool {
	basic, isBasic := argument.(*types.Basic)
	switch {
	case !isBasic || verb == 'v':
		return true
	case basic.Info()&types.IsString != 0:
		return verb == 's' || verb == 'q'
	case basic.Info()&types.IsInteger != 0:
		return verb == 'd' || verb == 'c'
	case basic.Info()&types.IsFloat != 0:
		return verb == 'f' || verb == 'g'
	default:
		return true
	}
}
