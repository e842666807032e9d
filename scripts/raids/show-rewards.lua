-- The hacksilver of each outcome at each rating.
local figures = import("figures")

local sheet = {}

function sheet:show(page)
  local outcomes, columns, margins = figures.ladder("outcome"), { "Rating" }, { "(margin)" }
  for _, outcome in ipairs(outcomes) do
    table.insert(columns, outcome.name .. (outcome.prize and "*" or ""))
    table.insert(margins, outcome.margin and "from " .. outcome.margin or "worse")
  end
  local rows = { margins }
  for rating = 1, figures.get("highest-rating") do
    local row = { rating }
    for _, outcome in ipairs(outcomes) do
      table.insert(row, (figures.reward(outcome, rating)))
    end
    table.insert(rows, row)
  end
  page:table(columns, rows)
  page:text("* Also wins an artifact, or the settlement itself.")
end

return sheet
