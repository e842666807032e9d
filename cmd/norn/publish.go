package main

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"norn/interp/author/manual"
	"norn/interp/author/packs"
	"norn/interp/author/workshop"
	"norn/interp/core/game"
	"norn/interp/core/pack"
	"norn/interp/play/web"
	"norn/interp/play/web/site"
	"norn/saves/disk"
)

// usualColour is the accent of a page whose packs have none.
const usualColour = "#8f2f1b"

func (a *app) publishCommand() *cobra.Command {
	var isWorkshop bool
	cmd := &cobra.Command{
		Use:   "publish FILE.html | DIR",
		Short: "Write the game as a page that plays offline",
		Long: "Write the game, with any --game and --pack, as one file that plays from disk, or as a site for any " +
			"static host, " +
			"which installs to a home screen. With neither flag it offers all the bundled games. It writes over " +
			"what it has published before.",
		Example: "  norn publish game.html --pack my-pack",
		Args:    cobra.ExactArgs(1),
		RunE: func(_ *cobra.Command, args []string) error {
			if isWorkshop {
				return a.publishWorkshop(args[0])
			}
			return a.publish(args[0])
		},
	}
	cmd.Flags().BoolVar(&isWorkshop, "workshop", false, "write the workshop, in which packs are made with no terminal")
	a.addForceFlag(cmd)
	return uses(cmd, "game pack set party seed")
}

func (a *app) publish(target string) error {
	c, err := a.load(a.packs)
	if err != nil {
		return err
	} else if err := site.Ready(); err != nil {
		return fmt.Errorf("norn: %w", err)
	}
	for _, p := range c.Packs {
		if !p.Source.Bundled && packs.Bundled().Reserves(p.ID) {
			return fmt.Errorf("%s: %q is the id of one of Norn's own games; give the pack another", p.Pos(), p.ID)
		}
	}
	s, err := a.siteOf(c)
	if err != nil {
		return err
	}
	return a.writeSite(s, target)
}

func (a *app) publishWorkshop(target string) error {
	for _, flag := range strings.Fields("game pack set party seed") {
		a.warnUnused(flag, "with --workshop")
	}
	c, err := load(defaultGame, nil)
	if err != nil {
		return err
	}
	schema, err := manual.Schema(c)
	if err != nil {
		return err
	}
	s := &site.Site{
		Offer:       web.Offer{Title: "Norn workshop", Words: web.WordsOf(c.Phrases)},
		About:       "Write monsters, regions and adventures for Norn, and play them at once.",
		Colour:      usualColour,
		NeedsScript: c.Phrases.Say("needs_script"),
		Workshop:    &site.Workshop{Kit: workshop.KitOf(c, schema)},
	}
	return a.writeSite(s, target)
}

// writeSite writes one file or a folder, as the target's name asks.
func (a *app) writeSite(s *site.Site, target string) (err error) {
	folder, page := filepath.Split(target)
	var files []site.File
	info, missing := os.Stat(target)
	switch {
	case slices.Contains([]string{".html", ".htm"}, strings.ToLower(filepath.Ext(target))):
		var content string
		content, err = s.Page()
		files = []site.File{{Name: page, Content: []byte(content)}}
	case target == "" || missing == nil && !info.IsDir():
		return usagef("%q is neither a name that ends in .html nor a folder", target)
	default:
		folder, page = target, "index.html"
		files, err = s.Files()
	}
	if err != nil {
		return err
	}
	if err := a.checkOwned(folder, page, files); err != nil {
		return err
	}
	err = os.MkdirAll(cmp.Or(folder, "."), 0o755)
	for i := 0; i < len(files) && err == nil; i++ {
		err = disk.Replace(filepath.Join(folder, files[i].Name), files[i].Content, 0o644)
	}
	if err == nil && len(files) == 1 {
		a.remark("Wrote %s (%.1f MB). Open it in a browser, or send it to a friend.", target,
			float64(len(files[0].Content))/1e6)
	} else if err == nil {
		a.remark("Wrote the site in %s. Copy it to any static host with HTTPS.", target)
	}
	return err
}

func (a *app) siteOf(c *game.Content) (*site.Site, error) {
	subject := web.Describe(c, c.Packs[len(c.Packs)-1])
	s := &site.Site{
		Offer:       web.OfferOf(c),
		About:       subject.Text,
		Colour:      append(subject.Colours, usualColour)[0],
		NeedsScript: c.Phrases.Say("needs_script"),
	}
	settings, err := a.settings(c)
	if err == nil {
		s.Zips, err = packs.ZipOwn(c)
	}
	s.Start.Settings, s.Start.Party = settings, a.party
	if a.flags.Changed("seed") {
		s.Start.Seed = &a.seed
	}
	s.FirstScreen = web.FirstScreenOf(packs.LoadZipped, s.Start, s.Zips)
	s.Reserved = packs.Reserved()
	if a.game == "" && a.packs == nil {
		s.Title = "Norn"
	}
	for _, id := range packs.Bundled().IDs() {
		source, _ := packs.Bundled().Bundled(id)
		m := source.Manifest()
		if a.game == "" && err == nil && (m.Game || !m.Engine && a.packs == nil) && !packs.IsStarter(id) &&
			!slices.ContainsFunc(s.Packs, func(p web.Pack) bool { return p.ID == id }) {
			offered := web.Pack{ID: id, Name: m.Name, Text: m.Text, Game: id, Colours: []string{}}
			offered.TakeLook(&m)
			if !m.Game {
				offered.Game = m.Extends[0]
			}
			s.Packs = append(s.Packs, offered)
		}
	}
	return s, err
}

// checkOwned refuses to write over any file in a folder that Norn did not publish just as it is, without --force.
func (a *app) checkOwned(folder, pageName string, files []site.File) error {
	read := func(name string) []byte {
		content, _ := packs.ReadFile(filepath.Join(folder, name), pack.MaxSize) // What cannot be read is not Norn's.
		return content
	}
	page := read(pageName)
	for _, file := range files {
		path := filepath.Join(folder, file.Name)
		if _, err := os.Lstat(path); err == nil && !a.force && !site.Published(file.Name, read(file.Name), page) {
			return usagef("there is already a file %s, which Norn did not publish, or which has been edited since; "+
				"choose another name, or add --force", path)
		}
	}
	return nil
}
