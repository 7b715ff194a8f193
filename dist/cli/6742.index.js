export const id=6742;export const ids=[6742];export const modules={70431:(function(e,t,a){a.d(t,{E9:()=>o,He:()=>i,Qg:()=>l,V5:()=>r,xs:()=>d});var n=a(8230),s=a(16925);let r="-";function o(e){return null===e?r:`$${e.toFixed(2)}`}let i=[["Check",e=>e.name],["Ran",e=>(0,s.zD)(e.executions)],["Passed",e=>(0,s.KN)(e.pass_rate)],["Median",e=>(0,n.N9)(e.median_ms)],["Slow",e=>(0,n.N9)(e.slow_ms)],["Timeouts",e=>(0,s.zD)(e.timeouts)],["Cached",e=>(0,s.zD)(e.cache_hits)],["Fixed",e=>(0,s.zD)(e.fixes)],["Flaky",e=>(0,s.KN)(e.flakiness)]],l=[["Runs",e=>(0,s.zD)(e.runs)],["Passed",e=>(0,s.KN)(e.pass_rate)],["Median",e=>(0,n.N9)(e.median_ms)],["Slow",e=>(0,n.N9)(e.slow_ms)]];function d(e){return[...new Set(e.flatMap(({checks:e})=>e.map(({name:e})=>e)))].sort().map(e=>[e,({checks:t})=>{let a;return a=t.find(t=>t.name===e),a?.executions?`${(0,s.KN)(a.pass_rate)} in ${(0,n.N9)(a.median_ms)}`:r}])}}),66742:(function(e,t,a){a.d(t,{dashboardHtml:()=>P});var n=a(16925),s=a(8186),r=a(8230),o=a(70431);function i(e,t){var a;let r,o,i,l=(r=Math.max((a=Math.max(...e.map(({value:e,backdrop:t=0})=>Math.max(e,t))))/4,1),Array.from({length:Math.max(Math.ceil(a/(i=(o=10**Math.floor(Math.log10(r)))*([1,2,5].find(e=>e*o>=r)??10))),1)+1},(e,t)=>t*i)),d=e=>`${(100*e/(l.at(-1)??1)).toFixed(1)}%`,c=l.map(e=>(0,s.P)`<line x1="${d(e)}" x2="${d(e)}" y2="100%"/>`),p=(e,t)=>t>0&&(0,s.P)`<rect class="${e}" y="25%" height="50%" rx="2" width="${d(Math.max(t,(l.at(-1)??1)/150))}"/>`,u=e.map(({label:e,value:t,backdrop:a=0,text:r=(0,n.zD)(t),tone:o})=>(0,s.P)`<tr>
      <th scope="row">${e}</th>
      <td aria-hidden="true"><svg class="${o}">${c}${p("backdrop",a)}${p("value",t)}</svg></td>
      <td>${r}</td>
    </tr>`),$=l.map(e=>{var t;return(0,s.P)`<text x="${d(e)}" y="14">${(t=e)>=1e3?`${t/1e3}k`:String(t)}</text>`});return(0,s.P)`<table class="bars">
    <thead><tr><th scope="col">${t.rows}</th><td aria-hidden="true"></td>
      <th scope="col"><span class="unseen">${t.values}</span></th></tr></thead>
    <tbody>${u}</tbody>
    <tfoot aria-hidden="true"><tr><td></td><td><svg>${$}</svg>${t.values}</td><td></td></tr></tfoot>
  </table>`}var l=a(40054);let d=[["Under 15 min",.25],["15 min to 1 h",1],["1 to 4 h",4],["4 to 24 h",24],["1 to 3 days",72],["3 to 7 days",168],["7 days or more",1/0]];function c(e,t){return(0,s.P)`<figure class="card"><figcaption>${e}</figcaption>${t}</figure>`}var p=a(68713);let u={APPROVE:"good",REVISE:"caution",REJECT:"bad",approved:"good",rejected:"bad",deferred:"quiet"},$={review:"Review",decision:"Decision",verification:"Verification of the diff",completion:"Completed"};function h(e){let{status:t,planner:a,created_at:n,votes:r,command:o}=e,{label:i,tone:d}=l.I1[t],c=r.flatMap(({agent:e,cause:t})=>t?(0,s.P)`<p><b>${e}</b>: ${t}</p>`:[]);return(0,s.P)`<details class="proposal" data-status="${t}" data-planner="${a}">
    <summary>
      <span class="title"><b>${e.title}</b> <small>${e.proposal_id}</small></span>
      <span class="votes">${r.map(m)}</span>
      ${(0,l.qS)(i,d)}
    </summary>
    <div class="timeline">
      <p>${e.reason}</p>${c}
      <ol>
        <li>${f(n)} <div>Proposed by <b>${a}</b> in <code>${e.file}</code></div></li>
        ${e.history.map(v)}
      </ol>
      ${o&&[(0,l.N4)("Next step"),(0,l.XM)(o)]}
    </div>
  </details>`}function m({agent:e,vote:t,counts_as:a,role:n}){let r=(a??t??"no vote").toLowerCase(),o="arbiter"===n?`${e} (arbiter)`:e;return a?(0,s.P)`<span>${o} <b class="${u[a]}">${r}</b></span> `:(0,s.P)`<span>${o} <s>${r}</s> not counted</span> `}function f(e){return e?(0,s.P)`<time>${(0,l.Vc)(e)}</time>`:(0,s.P)`<small>No date</small>`}function v(e){let{kind:t,at:a,by:r,says:o,stale:i,doubt:d}=e,c=function({findings:e,counts:t}){return Object.keys(l.UZ).flatMap(a=>{let r=e=>(0,s.P)`<li><b class="${l.UZ[a]}">${(0,n.Iu)(a)}</b> <span>${e}</span></li> `,o=e.filter(e=>e.severity===a),i=(t?.[a]??0)-o.length;return[...o.map(({message:e,file:t,line:a})=>r([e,t&&(0,s.P)` <code>${(0,n.CP)(t,a)}</code>`])),...i>0?[r(`${(0,n.U9)(i,"finding")} with no wording`)]:[]]})}(e);return(0,s.P)`<li>${f(a)} <div>${[$[t],r&&(0,s.P)` by <b>${r}</b>`,o&&(0,s.P)`: <b class="${u[o]}">${o.toLowerCase()}</b>`,i&&(0,s.P)` ${(0,l.qS)("Stale","quiet")}`,d&&(0,s.P)` ${(0,l.N4)(d)}`,c.length>0&&(0,s.P)` <ul>${c}</ul>`]}</div></li>`}var g=a(52122);function b(e,t,a){return(0,s.P)`<div class="card scrolls" role="group" aria-label="${e}" tabindex="0"><table>
    <thead><tr>${a.map(([e])=>(0,s.P)`<th scope="col">${e}</th>`)}</tr></thead>
    <tbody>${t.map(e=>(0,s.P)`<tr>${a.map(([,t],a)=>0===a?(0,s.P)`<th scope="row">${t(e)}</th>`:(0,s.P)`<td>${t(e)}</td>`)}</tr>`)}</tbody>
  </table></div>`}function P(e){let{project:t,madeAt:a,statistics:u}=e,{since:$}=u;return(0,p.M)({project:t,name:"Corrum report",subtitle:(0,s.P)`${$?`From ${(0,l.Vc)($).replace(" 00:00","")}`:"All records"}
      up to <time>${(0,l.Vc)(a)}</time>. Times are in UTC.`,lead:function({statistics:e,proposals:t,hoursToApproval:a}){var p;return(0,s.P)`${function(e){let{proposals:t,reviews:a,routine:i,overrides:l,average_hours_to_approval:d}=e,c=l.skip_labels+l.preset_labels,p=[["Proposals",(0,n.zD)(t.total),`${(0,n.zD)(t.pending)} undecided`],["Approved",(0,n.KN)(t.total>0?t.approved/t.total:null),`${(0,n.zD)(t.implemented)} of ${(0,n.zD)(t.approved)} implemented`],["Time to approval",null===d?o.V5:(0,r.Ln)(36e5*d),"on average"],["Reviews",(0,n.zD)(a.total),(0,n.U9)(a.arbiter_invocations,"arbitration")],["Runs that passed",(0,n.KN)(i.pass_rate),`of ${(0,n.U9)(i.runs,"run")}`],["Overrides",(0,n.zD)(l.decisions+c),`${(0,n.zD)(l.decisions)} by decision, ${(0,n.zD)(c)} by label`]];return(0,s.P)`<dl class="headline">${p.map(([e,t,a])=>(0,s.P)`<div><dt>${e}</dt><dd class="figure">${t}</dd><dd>${a}</dd></div>`)}</dl>`}(e)}<div class="charts">
    ${c("Proposals by status",0===(p=t).length?(0,l.N4)("No proposal yet."):i(Object.entries(l.I1).map(([e,t])=>({...t,value:p.filter(t=>t.status===e).length})).filter(({value:e})=>e>0),{rows:"Status",values:"Proposals"}))}
    ${c("Time to approval",function(e){if(0===e.length)return(0,l.N4)("No approval with a known time yet.");let t=e.map(e=>d.findIndex(([,t])=>e<t));return i(d.map(([e],a)=>({label:e,tone:"active",value:t.filter(e=>e===a).length})),{rows:"Wait",values:"Approved proposals"})}(a))}
    ${c("Findings in plan reviews",function({findings:e}){let t=Object.keys(e).map(t=>({label:(0,n.Iu)(t),value:e[t],tone:l.UZ[t]}));return t.some(({value:e})=>e>0)?i(t,{rows:"Severity",values:"Findings"}):(0,l.N4)("No review has raised a finding.")}(e))}
    ${c("Check times",function(e){let t=e.filter(({executions:e})=>e>0).sort((e,t)=>(t.slow_ms??0)-(e.slow_ms??0));if(0===t.length)return(0,l.N4)("No check has run yet.");let a=t.slice(0,8).map(({name:e,median_ms:t,slow_ms:a})=>({label:e,value:(t??0)/1e3,backdrop:(a??0)/1e3,text:(0,r.N9)(t),tone:"active"}));return(0,s.P)`<p class="legend active">
      <span class="value">Median</span> <span class="backdrop">Slow (19 in 20 stay within)</span>
    </p>
    ${i(a,{rows:"Check",values:"Seconds"})}
    ${t.length>8&&(0,l.N4)(`The 8 slowest of ${t.length}.`)}`}(e.routine.checks))}
  </div>`}(e),sections:function({statistics:e,proposals:t}){var a;let i,d,c,p,{agents:u,routine:$,comparison:m,warnings:f}=e,v=[["Recommendations",function({recommendations:e,too_little_data:t}){return e.length+t.length===0?(0,l.N4)("The figures suggest no change."):(0,s.P)`${e.length>0&&y(e.map(w))}${t.map(l.N4)}`}(e)],["Proposals",0===t.length?(0,l.N4)((0,s.P)`No proposal yet. <code>corrum propose</code> writes one.`):(0,l.oS)({filters:(a=t,i=Object.entries(l.I1).flatMap(([e,{label:t}])=>{let{length:s}=a.filter(t=>t.status===e);return s>0?(0,l.uK)(e,`${t} (${(0,n.zD)(s)})`):[]}),d=[...new Set(a.map(({planner:e})=>e))].sort(),(0,s.P)`
    <label>Search <input id="words" type="search" placeholder="Title, id, agent or finding"></label>
    <label>Status <select id="status">${(0,l.uK)("","Any")}${i}</select></label>
    <label>Planner <select id="planner">
      ${(0,l.uK)("","Any")}${d.map(e=>(0,l.uK)(e))}</select></label>`),entries:t.map(h),step:15,noun:"proposal",empty:"No proposal matches. Try fewer words, or any status and planner."})],["Agents",function(e){if(0===e.length)return(0,l.N4)("No agent has planned or reviewed yet.");let t=e=>null===e?o.V5:(0,n.zD)(e);return(0,s.P)`${b("Figures of each agent",e,[["Agent",({agent:e})=>e],["Planned",({proposals:e})=>(0,n.zD)(e)],["Approve",({votes:e})=>(0,n.zD)(e.APPROVE)],["Revise",({votes:e})=>(0,n.zD)(e.REVISE)],["Reject",({votes:e})=>(0,n.zD)(e.REJECT)],["Agrees",({agreement:e})=>(0,n.KN)(e)],["Findings",({findings:e})=>(0,n.zD)((0,g.cz)(Object.values(e)))],["Arbitrated",({arbitrations:e})=>(0,n.zD)(e)],["Verified",({verifications:e})=>(0,n.zD)(e)],["Tokens in",({input_tokens:e})=>t(e)],["Tokens out",({output_tokens:e})=>t(e)],["Cost",({cost_usd:e})=>(0,o.E9)(e)]])}${(0,l.N4)("Agrees: how often its vote was on the same side as another\u2019s on the same version.")}`}(u)],["Checks",function({runs:e,merged:t,median_ms:a,checks:i}){return 0===i.length?(0,l.N4)((0,s.P)`No check has run yet. <code>corrum check</code> records each run.`):(0,s.P)`${b("Figures of each check",i,o.He)}${(0,l.N4)(`${(0,n.U9)(e,"run")}, ${(0,n.zD)(t)} merged, median ${(0,r.N9)(a)}. Flaky: the share of repeated inputs on which it both passed and failed.`)}`}($)]];return m&&v.push(["Comparison",(c=(0,o.xs)(m).map(([e,t])=>[`Check ${e}`,t]),p=[...o.Qg,...c],(0,s.P)`<div class="narrow">${b("Figures of both",p,[["Figure",([e])=>e],...m.map(e=>[e.name,([,t])=>t(e)])])}</div>${(0,l.N4)("The two ran on different changes, so a difference is a hint and no proof.")}`)]),f.length>0&&v.push(["Warnings",y(f.map(({file:e,line:t,message:a})=>(0,s.P)`<p class="warning">
        ${e&&(0,s.P)`<code>${(0,n.CP)(e,t)}</code>`} ${a}</p>`))]),v}(e)})}function y(e){let t=`Show ${(0,n.zD)(e.length-5)} more`;return(0,s.P)`<div class="card">${(0,l.TM)(e,5,t)}</div>`}function w(e){let{priority:t,subject:a,evidence:r,advice:o,config:i,command:d}=e;return(0,s.P)`<div class="advice">
    ${(0,l.qS)((0,n.Iu)(t),l.UZ[t])}
    <div><h3>${a}</h3><p>${r} ${o}</p></div>
    ${[i,d].map(e=>e&&(0,l.XM)(e))}
  </div>`}}),8186:(function(e,t,a){a.d(t,{P:()=>o,V:()=>s});var n=a(61584);let s=class Markup{source;constructor(e){this.source=e}};let r=new WeakMap;function o(e,...t){let a=r.get(e)??e.map(e=>e.replace(/\n\s*/g," "));return r.set(e,a),new s(a.map((e,a)=>e+function e(t){return t instanceof s?t.source:"string"==typeof t?t.split(/\r?\n/).map(e=>(0,n.g$)(e).replace(/[&<>"]/g,e=>`&#${e.charCodeAt(0)};`)).join("&#10;"):"number"==typeof t?String(t):t?t.map(e).join(""):""}(t[a])).join(""))}}),68713:(function(e,t,a){a.d(t,{M:()=>l});var n=a(77598),s=a(73024),r=a(8186);function o(e){return e.replaceAll("\r\n","\n")}function i(e){return`'sha256-${(0,n.createHash)("sha256").update(e).digest("base64")}'`}function l({project:e,name:t,subtitle:n,lead:d,sections:c}){let p,u,{policy:$,style:h,script:m}=(p=o((0,s.readFileSync)(a.ab+"page.css","utf8")+(0,s.readFileSync)(a.ab+"figures.css","utf8")+(0,s.readFileSync)(a.ab+"lists.css","utf8")),u=o((0,s.readFileSync)(a.ab+"controls.js","utf8")),{policy:`default-src 'none'; style-src ${i(p)}; script-src ${i(u)}; img-src data:; base-uri 'none'; form-action 'none'`,style:new r.V(`<style>${p}</style>`),script:new r.V(`<script type="module">${u}<\/script>`)}),f=c.map(([e,t])=>({id:e.toLowerCase(),title:e,body:t}));return(0,r.P)`<!doctype html>
    <html lang="en">
    <head>
      <meta charset="utf-8">
      <meta http-equiv="Content-Security-Policy" content="${$}">
      <meta name="viewport" content="width=device-width, initial-scale=1">
      <title>${e} · ${t}</title>
      <link rel="icon" href="data:,">
      ${h}
    </head>
    <body>
      <header>
        <div>
          <h1>${e} <span>${t}</span></h1>
          <p class="note">${n}</p>
        </div>
        <nav aria-label="Sections">
          ${f.map(({id:e,title:t})=>(0,r.P)`<a href="#${e}">${t}</a>`)}
        </nav>
      </header>
      <main>
        ${d}
        ${f.map(({id:e,title:t,body:a})=>(0,r.P)`<section id="${e}"><h2>${t}</h2>${a}</section>`)}
      </main>
      ${m}
    </body>
    </html>`.source}}),40054:(function(e,t,a){a.d(t,{I1:()=>r,N4:()=>d,TM:()=>p,UZ:()=>o,Vc:()=>i,XM:()=>c,oS:()=>$,qS:()=>l,uK:()=>u});var n=a(16925),s=a(8186);let r={draft:{label:"Draft",tone:"quiet"},pending_review:{label:"Pending review",tone:"active"},revision:{label:"In revision",tone:"caution"},disputed:{label:"Disputed",tone:"caution"},escalated:{label:"Escalated",tone:"caution"},approved:{label:"Approved",tone:"good"},implemented:{label:"Implemented",tone:"good"},rejected:{label:"Rejected",tone:"bad"},deferred:{label:"Deferred",tone:"quiet"}},o={critical:"bad",high:"bad",medium:"caution",low:"quiet"};function i(e){return e.slice(0,16).replace("T"," ")}function l(e,t){return(0,s.P)`<span class="badge ${t}">${e}</span>`}function d(e){return(0,s.P)`<p class="note">${e}</p>`}function c(e){return(0,s.P)`<div class="paste"><pre>${e}</pre></div>`}function p(e,t,a){let n=e.slice(t);return(0,s.P)`${e.slice(0,t)}${n.length>0&&(0,s.P)`<details class="rest"><summary>${a}</summary>${n}</details>`}`}function u(e,t=e){return(0,s.P)`<option value="${e}">${t}</option>`}function $({filters:e,entries:t,step:a,noun:r,empty:o}){let i=`Show ${(0,n.U9)(t.length-a,`older ${r}`)}`;return(0,s.P)`<div id="filters" role="search" hidden>${e}</div>
    <div id="list" class="card" data-step="${a}" data-empty="${o}">${p(t,a,i)}</div>
    <p class="paging"><span id="shown" role="status"></span>
      <button id="more" type="button" hidden>Show more</button></p>`}})};