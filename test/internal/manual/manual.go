// Package manual reads the pages of the manual, for the tests that follow its links and run its examples.
package manual

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
)

// A Page is a Markdown file, taken apart.
type Page struct {
	Path     string
	Headings []string
	Blocks   []Block
	// Prose is the text outside the blocks.
	Prose string
}

// A Block is a fenced block. In a list, it loses the list's indentation.
type Block struct {
	Heading, Language, Text string
	Line                    int
}

var (
	heading = regexp.MustCompile(`^#+ (.+)`)
	fence   = regexp.MustCompile("^( *)```(\\w*)")
)

// Parse takes the text of a page apart.
func Parse(text string) Page {
	var page Page
	var block *Block
	var section, indent string
	for i, line := range strings.SplitAfter(text, "\n") {
		marks := fence.FindStringSubmatch(line)
		switch {
		case marks != nil && block == nil:
			indent, block = marks[1], &Block{Heading: section, Language: marks[2], Line: i + 1}
		case marks != nil:
			page.Blocks, block = append(page.Blocks, *block), nil
		case block != nil:
			block.Text += strings.TrimPrefix(line, indent)
		default:
			page.Prose += line
			if title := heading.FindStringSubmatch(line); title != nil {
				section = title[1]
				page.Headings = append(page.Headings, section)
			}
		}
	}
	return page
}

// Read reads one page.
func Read(path string) (Page, error) {
	text, err := os.ReadFile(path)
	page := Parse(string(text))
	page.Path = path
	return page, err
}

// Pages reads every page in docs/, given the root of the repository.
func Pages(root string) ([]Page, error) {
	var pages []Page
	err := filepath.WalkDir(filepath.Join(root, "docs"), func(path string, _ fs.DirEntry, err error) error {
		if err != nil || filepath.Ext(path) != ".md" {
			return err
		}
		page, err := Read(path)
		pages = append(pages, page)
		return err
	})
	return pages, err
}

// Example returns the first block of a language under a heading. The page is named without its folder.
func Example(root, name, heading, language string) (string, error) {
	pages, err := Pages(root)
	if err != nil {
		return "", err
	}
	for _, page := range pages {
		for _, block := range page.Blocks {
			if filepath.Base(page.Path) == name && block.Heading == heading && block.Language == language {
				return block.Text, nil
			}
		}
	}
	return "", fmt.Errorf("the manual has no page %s with a block of %s under %q", name, language, heading)
}
