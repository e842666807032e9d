-- A hero whom a mummy slays rises as one. Once the mummies are beaten, there is a body to see to.
local bodies = import("bodies")
local mummy = {}

function mummy:hero_lost(loss)
  if loss.foe == self.foe and loss.fate == "dead" and loss.hero.role == "hero" and #party.fighters > 0 then
    loss.fate = "risen-as-a-mummy"
    game:chronicle(loss.hero.name .. " rises as a mummy, and turns on the party.")
    game.encounter:summon(self.foe.id, 1)
  end
end

function mummy:fight_end(encounter)
  for _, hero in ipairs(encounter.outcome == "won" and party:fallen("risen-as-a-mummy") or {}) do
    if bodies.record(hero).room == game.room then
      party:set_fate(hero, "dead")
    end
  end
end

return mummy
