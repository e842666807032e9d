-- One hero rolls against the foes' level. Winning overcomes them; losing brings a fight, or params.forfeit.
-- params.risk warns of that, and the chronicle has params.lost after the loser's name.
local contest = {}

function contest:run()
  local params, encounter, heroes = self.params, game.encounter, {}
  for _, hero in ipairs(party.heroes) do
    heroes[#heroes + 1] = hero:may("take-part") and (not params.who or hero:has(params.who)) and hero or nil
  end
  local test = { roll = params.roll, what = params.what, need = encounter.foes[1].level }
  local lines, best = {}, nil
  for i, hero in ipairs(heroes) do
    lines[i] = "passes " .. hero:chance(test) .. "% of the time"
    best = (not best or hero:chance(test) > best:chance(test)) and hero or best
  end
  local hero = party:choose({
    id = "contest", text = "Who tries " .. params.what .. "?", from = heroes, describe = lines, default = best, warning = params.risk,
  })
  if hero and hero:test(test).passed then
    return encounter:overcome(hero, "contest")
  end
  if hero and params.lost then
    game:chronicle(hero.name .. " " .. params.lost .. ".")
  end
  if hero and params.forfeit then
    hero:grant(params.forfeit)
  else
    encounter:fight()
  end
end

return contest
