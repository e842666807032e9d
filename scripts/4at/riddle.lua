-- Heroes may answer, once each, until one totals 6 and the party may pass into Thebes.
-- Each wrong answer costs params.wounds. With no right answer, she attacks.
local words = import("words")
local riddle = {}

local function test(hero, wounds)
  return { roll = "riddle", need = 6, add = "level", grave = hero.life <= wounds, pass = "right", fail = "wrong" }
end

-- Asks who answers next. The default is whoever has the highest level.
local function volunteer(tried, wounds)
  local waiting, lines, wisest = {}, {}, nil
  for _, hero in ipairs(party.fighters) do
    if not tried[hero.id] then
      waiting[#waiting + 1] = hero
      lines[#waiting] = string.format("right %d%% of the time, life %d/%d", hero:chance(test(hero, wounds)), hero.life, hero.max_life)
      wisest = wisest and wisest.level >= hero.level and wisest or hero
    end
  end
  return wisest and party:choose({
    id = "riddler", text = "Who answers?", from = waiting, describe = lines, optional = true, default = wisest, grave = wisest.life <= wounds,
    notes = { "A wrong answer costs that hero " .. wounds .. " life. If nobody gives the right one, she attacks." },
  })
end

-- Words the riddle, and the names of those who got it wrong, for the chronicle.
local function asked(wrong)
  local guesses = #wrong > 0 and words.list(wrong) .. (#wrong == 1 and " guesses" or " guess") .. " wrong, and she draws blood. " or ""
  return "The Sphinx asks them her riddle. " .. guesses
end

function riddle:run()
  local tried, wrong, wounds = {}, {}, self.params.wounds
  for hero in function() return volunteer(tried, wounds) end do
    if hero:test(test(hero, wounds)).passed then
      game:chronicle(asked(wrong) .. hero.name .. " gives the right answer, and she lets them pass on to Thebes.")
      game.encounter:finish("passed")
      return game:play("thebes")
    end
    tried[hero.id], wrong[#wrong + 1] = true, hero.name
    hero:wound(wounds)
  end
  game:chronicle(asked(wrong) .. "Nobody gives the right answer" .. (#party.fighters > 0 and ", and she springs." or "."))
  game.encounter:fight(true)
end

return riddle
