-- Says who rules the home. Heroes who serve another have its bonuses, and the ruler pays for its upgrades.
local settlement = import("settlement")
local venture = import("venture")

local pledge = {}

function pledge:barred()
  return settlement.missing() or venture.busy()
end

function pledge:run()
  local home = game.store.home
  local rule = game:ask({
    id = "rule", text = "Who rules " .. home.name .. "?", default = home.ruler and "another" or "heroes",
    options = {
      { id = "heroes", label = "The heroes", text = "they choose its upgrades, and pay for them" },
      { id = "another", label = "Another", text = "the heroes swear fealty, and the Skald says what the ruler builds" },
    },
  })
  local ruler = rule == "another"
    and game:ask_text({ id = "ruler", text = "To whom do the heroes swear?", default = home.ruler or "Jarl Hakon", rest = true }) or nil
  if ruler == home.ruler then
    return game:say("The rule of " .. home.name .. " stays as it is.")
  end
  home.ruler = ruler
  game:chronicle(ruler and string.format("The heroes swear to serve %s, who rules %s.", ruler, home.name)
    or string.format("The heroes now rule %s themselves.", home.name))
end

return pledge
