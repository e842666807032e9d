-- The party pays 1d6 fame each, or is cursed for the saga.
local wyrd = {}

function wyrd:run()
  if not party:bribe(game:roll("1d6", "the price", { purpose = "bribe" }), "The wyrd asks", "be cursed: -1 level until the saga ends") then
    game:chronicle("A seer on the road goes unpaid, and curses them all.")
    for _, hero in ipairs(party.fighters) do
      hero:grant("cursed")
    end
  end
end

return wyrd
