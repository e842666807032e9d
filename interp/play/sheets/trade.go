package sheets

import (
	"strconv"

	"norn/interp/core/session"
	"norn/interp/family/facts"
	"norn/interp/family/state"
)

func (n Narrator) tradeOffer(q *session.Question, o *session.Option, offer facts.Offer) Offer {
	switch h := n.state.Member(o.Hero); offer {
	case facts.OfferHire:
		class := n.rules.Classes.Get(o.Target)
		return Offer{Label: n.Say("label_hire", with("class", class.Name)),
			Text: sentences(n.Sentence(n.Price(o.Cost)), class.Text)}
	case facts.OfferLevel:
		level := h.TrueLevel + 1
		return Offer{
			Label:   n.Say("label_level", with("hero", h.Name), with("level", level)),
			Text:    n.Say("offer_level", with("level", level), with("cost", n.Money(o.Cost))),
			Warning: either(n.state.PartyLevel() == h.TrueLevel, n.rules.Levels.Warnings[strconv.Itoa(level)], ""),
		}
	case facts.OfferBuy:
		item := n.rules.Items.Get(o.Target)
		return Offer{
			Label:   n.Say("label_buy", with("hero", h.Name), with("item", item.Name)),
			Text:    sentences(n.Sentence(n.Money(o.Cost)), n.ItemSummary(item)),
			Warning: n.unusable(h, &state.Gear{Item: item}),
		}
	case facts.OfferBuyer:
		gear := q.About.(facts.BuyingFor).Gear
		return Offer{
			Label: n.Say("label_buyer", with("hero", h.Name)),
			Text: n.Say("offer_buyer", with("use", n.fit(h, gear)), with("cost", o.Cost),
				with("purse", n.Money(n.engine.Money.Of(h)))),
			Warning: n.unusable(h, gear),
		}
	case facts.OfferTake:
		gear := q.About.(facts.Take).Gear
		return Offer{Label: n.Say("label_take", with("hero", h.Name)), Text: n.fit(h, gear), Warning: n.unusable(h,
			gear)}
	case facts.OfferUseNow:
		e, rival := q.About.(facts.Equipping), ""
		if gear := e.Hero.Rival(e.Gear, e.Gear.PlaceOfUse()); gear != nil {
			rival = gear.Title(n.Book)
		}
		return Offer{Label: n.Say("label_use_now"), Text: n.Say("offer_use_now", with("item", rival))}
	default:
		return Offer{}
	}
}

func (n Narrator) fit(h *state.Hero, gear *state.Gear) string {
	unfit := either(gear.PlaceOfUse() == "", "fit_carried", "fit_unusable")
	return n.Say([...]string{unfit, "fit_spare", "fit_better"}[n.engine.Fitter.Fit(h, gear)])
}

// unusable warns that a hero may not use an item.
func (n Narrator) unusable(h *state.Hero, gear *state.Gear) string {
	by := n.traits.BannedBy(h, gear)
	if by == nil {
		return ""
	}
	warning := either(gear.PlaceOfUse() == state.Worn, "warning_cannot_wear", "warning_cannot_use")
	return n.Say(warning, with("hero", h.Name), with("cause", by.Name))
}

// priceRange writes what a ware costs, as a range if some heroes pay less than others.
func (n Narrator) priceRange(w facts.Ware) string {
	if w.Highest > w.Lowest {
		return n.Say("price_range", with("lowest", w.Lowest), with("highest", w.Highest))
	}
	return strconv.Itoa(w.Lowest)
}
