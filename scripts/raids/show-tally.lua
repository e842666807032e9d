-- The raid or defence under way, roll by roll.
local turns = import("turns")
local venture = import("venture")

local sheet = {}

function sheet:show(page)
  local raid = game.store.raid
  if not raid then
    return page:text("No raid is under way. Begin one with `raid`.")
  end
  page:heading(string.format("%s %s: rating %d, rollover %d", raid.defending and "Facing" or "Raiding", raid.name, raid.rating, raid.rollover))
  local rows = {}
  for i, roll in ipairs(raid.rolls) do
    rows[i] = { roll.skill, roll.hero, roll.sum, venture.verdict(roll.margin), string.format("%+d", roll.worth), string.format("%+d", roll.total) }
  end
  page:table({ "Skill", "Hero", "Roll", "Margin", "Worth", "Total" }, rows)
  local _, left = venture.skills()
  page:text(string.format("Running total %+d. Skills left: %s.", raid.total, #left > 0 and table.concat(left, ", ") or "none"))
  if #left > 0 then
    page:text(turns.whose())
  end
  if raid.bonus ~= 0 then
    page:text(string.format("The heroes have %+d on the next roll.", raid.bonus))
  end
end

return sheet
